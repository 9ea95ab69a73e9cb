"""What must happen before the app is imported."""

from importlib import import_module

from farkle.runtime.settings import SettingError, Settings


def launch(settings: Settings) -> None:
    # Before the patch, so that it keeps real threads.
    import_module("farkle.runtime.output")
    try:
        from gevent import monkey
    except ImportError:
        raise SettingError(
            "gunicorn does not run on this system; install waitress, and run "
            "`waitress-serve --listen 127.0.0.1:8000 --call farkle.wsgi:create_app`"
        ) from None
    monkey.patch_all()
    from farkle.server.runner import run

    run(settings)
