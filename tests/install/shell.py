"""What the container and the booted guest both offer, given a way to run a script in them."""


class Shell:
    def attempt(self, script, user="root"):
        """Run a shell script inside, and give its `CompletedProcess`."""
        raise NotImplementedError

    def run(self, script, user="root"):
        """The output of a script that must succeed."""
        done = self.attempt(script, user)
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
        return done.stdout.strip()

    def service(self, fact):
        return self.run(f"systemctl show --value -p {fact} letterbox")
