from firmware.doctor.wiring_test import Narrator, test_wiring

__all__ = ["Narrator", "test_wiring"]
