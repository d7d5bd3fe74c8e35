// SPDX-License-Identifier: MIT
/*
 * I2C bus 1 with a panel on it, SPI bus 0, a PWM chip, the Pi's green LED, and a probe on the GPIO
 * lines. What they see goes straight out of QEMU's debug port, so the host has it even if the power
 * is cut next. traffic.py reads it:
 *
 *   'I' or 'S', length (2 bytes), the bytes of one write to I2C or SPI
 *   'L' or 'H', line (2 bytes), microseconds since boot (4 bytes)
 *   'P', pitch of channel 0 or else 0 (2 bytes), microseconds since boot (4 bytes)
 */
#include <linux/delay.h>
#include <linux/gpio/consumer.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/io.h>
#include <linux/leds.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/pwm.h>
#include <linux/spi/spi.h>
#include <linux/tracepoint.h>

#define DEBUG_PORT 0xe9
#define LED_LINE 100
#define PANEL 0x3c
#define SSD1306_STATUS 0x06
#define BYTE_US 23 /* nine clocks at 400 kHz */

static bool plugged = true;
module_param(plugged, bool, 0644);

static DEFINE_SPINLOCK(port);

static void record(u8 kind, u16 number, const void *rest, size_t size)
{
	unsigned long flags;

	spin_lock_irqsave(&port, flags);
	outb(kind, DEBUG_PORT);
	outsb(DEBUG_PORT, &number, sizeof(number));
	outsb(DEBUG_PORT, rest, size);
	spin_unlock_irqrestore(&port, flags);
}

static int on_i2c(struct i2c_adapter *bus, struct i2c_msg *messages, int count)
{
	struct i2c_msg *message;

	for (message = messages; message < messages + count; message++) {
		if (!plugged || message->addr != PANEL)
			return -EREMOTEIO; /* as the Pi's driver does when nothing answers */
		fsleep((1 + message->len) * BYTE_US);
		if (message->flags & I2C_M_RD)
			memset(message->buf, SSD1306_STATUS, message->len);
		else
			record('I', message->len, message->buf, message->len);
	}
	return count;
}

static u32 abilities(struct i2c_adapter *bus)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm algorithm = {
	.master_xfer = on_i2c,
	.functionality = abilities,
};

static struct i2c_adapter adapter = {
	.owner = THIS_MODULE,
	.name = "recorder",
	.algo = &algorithm,
	.nr = 1,
};

static int on_spi(struct spi_controller *bus, struct spi_device *panel, struct spi_transfer *message)
{
	record('S', message->len, message->tx_buf, message->len);
	return 0;
}

static int add_spi(void)
{
	struct spi_board_info panel = { .modalias = "dh2228fv" }; /* a name that spidev takes */
	struct spi_controller *bus = spi_alloc_master(root_device_register("recorder"), 0);

	bus->bus_num = 0;
	bus->transfer_one = on_spi;
	if (spi_register_controller(bus) || !spi_new_device(bus, &panel))
		return -ENODEV;
	return 0;
}

static int on_pwm(struct pwm_chip *chip, struct pwm_device *channel, const struct pwm_state *state)
{
	u32 now = ktime_to_us(ktime_get());
	bool sounding = state->enabled && state->duty_cycle;

	if (channel->hwpwm == 0)
		record('P', sounding ? DIV_ROUND_CLOSEST(NSEC_PER_SEC, state->period) : 0, &now,
		       sizeof(now));
	return 0;
}

static int add_pwm(void)
{
	static const struct pwm_ops ops = { .owner = THIS_MODULE, .apply = on_pwm };
	static struct pwm_chip chip = { .ops = &ops, .npwm = 2 };

	/* named as on a Pi 4 */
	chip.dev = &platform_device_register_simple("fe20c000.pwm", PLATFORM_DEVID_NONE, NULL, 0)->dev;
	return pwmchip_add(&chip);
}

static void on_led(struct led_classdev *led, enum led_brightness brightness)
{
	u32 now = ktime_to_us(ktime_get());

	record(brightness ? 'H' : 'L', LED_LINE, &now, sizeof(now));
}

static struct led_classdev led = { .name = "ACT", .brightness_set = on_led };

static void on_value(void *unused, unsigned int gpio, int reading, int value)
{
	u32 now = ktime_to_us(ktime_get());
	int line = gpio - gpiod_to_chip(gpio_to_desc(gpio))->base;

	if (!reading)
		record(value ? 'H' : 'L', line, &now, sizeof(now));
}

/* The kernel does not export this tracepoint by name. */
static void attach(struct tracepoint *point, void *unused)
{
	if (!strcmp(point->name, "gpio_value"))
		tracepoint_probe_register(point, on_value, NULL);
}

static int __init start(void)
{
	for_each_kernel_tracepoint(attach, NULL);
	return i2c_add_numbered_adapter(&adapter) ?: add_spi() ?: add_pwm() ?:
	       led_classdev_register(NULL, &led);
}

module_init(start);
MODULE_LICENSE("Dual MIT/GPL");
