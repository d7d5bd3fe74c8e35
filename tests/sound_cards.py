"""Sound cards as the kernel lists them: name, driver, and whether it plays or records."""

HDMI = "vc4hdmi", "vc4-hdmi", "p"
JACK = "Headphones", "bcm2835_headpho", "p"
USB = "Device", "USB-Audio", "p"
I2S = "MAX98357A", "simple-card", "p"
WEBCAM = "C920", "USB-Audio", "c"


def fit_cards(root, *cards):
    listing = ""
    for number, (name, driver, way) in enumerate(cards):
        (root / f"proc/asound/card{number}/pcm0{way}").mkdir(parents=True, exist_ok=True)
        listing += f"{number:2} [{name:15}]: {driver} - {name}\n{'':22}{name} at somewhere\n"
    (root / "proc/asound/cards").write_text(listing)
