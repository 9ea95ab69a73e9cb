"""What the app needs under any WSGI server: settings, logs, metrics and CORS."""
