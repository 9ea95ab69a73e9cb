ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
RUN python3 -m venv /opt/farkle
COPY requirements/runtime.txt requirements/
RUN /opt/farkle/bin/pip install --require-hashes --only-binary :all: -r requirements/runtime.txt
COPY pyproject.toml README.md openapi.yaml ./
COPY service service
RUN /opt/farkle/bin/pip install --no-deps . && /opt/farkle/bin/pip uninstall --yes pip
RUN install -m 644 service/farkle/server/probe.py /opt/farkle/

FROM ${BASE_IMAGE}
COPY --from=build /opt/farkle /opt/farkle
ENV PATH=/opt/farkle/bin:$PATH FARKLE_HOST=0.0.0.0
# Numeric, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s \
    CMD ["python3", "-I", "-S", "/opt/farkle/probe.py"]
ENTRYPOINT ["farkle"]
CMD ["serve"]
