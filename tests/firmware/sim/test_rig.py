def test_a_script_needs_no_other_import(tmp_path):
    from firmware.sim.rig import MENU, READY, TIME, Config, Rig, View, load_config

    (tmp_path / "box.toml").write_text('[seats]\nnames = ["Gran"]')
    config = load_config(tmp_path / "box.toml")
    rig = Rig(config, tmp_path / "state")
    rig.start("victory")
    rig.tap(READY, MENU, TIME)
    assert (type(config), type(rig.view())) == (Config, View)
    assert rig.view().lines == ("Gran",)
    rig.daemon.close()
