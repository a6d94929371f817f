"""The engine's host in a browser, under Pyodide. page/python/ starts the workers that run it.

One worker runs `host`, which is trusted. Each learner's file gets another, which runs `child`.
"""
