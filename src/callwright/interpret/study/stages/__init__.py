"""One module a stage, named as in `settings.STAGES`. Each has:

    estimate(study) -> float    the work ahead, in tokens through the model
    run(study) -> dict          its key in study.json; raises NotApplicable where there is nothing to measure

and may have `check(settings)`, which refuses bad input before the model is loaded.
"""
