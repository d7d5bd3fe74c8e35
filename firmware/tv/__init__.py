"""The television's process, and the kernel's framebuffer and console that it takes."""
