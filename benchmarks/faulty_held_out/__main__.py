"""Write the networks, their given inputs and a manifest: python -m benchmarks.faulty_held_out FOLDER"""

from importlib import import_module

from faulty_tuning import __main__ as writer

if __name__ == "__main__":
    # Both packages name their modules alike. The writer writes every network that has been imported.
    for module in writer.MODULES:
        import_module(f".{module}", __package__)
    writer.MODULES.clear()
    writer.main()
