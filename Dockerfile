FROM python:3.11-slim-bookworm
ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 FARPOST_DATA_DIR=/data

COPY requirements.txt /source/
RUN pip install -r /source/requirements.txt
COPY . /source
RUN pip install --no-deps /source \
    && useradd --create-home --uid 1000 farpost \
    && install -d -o farpost -g farpost -m 700 /data /secrets

USER farpost
WORKDIR /home/farpost
EXPOSE 8000
CMD ["gunicorn", "farpost.wsgi", "--bind", "0.0.0.0:8000", "--workers", "2", "--threads", "4", \
     "--worker-class", "farpost.gunicorn_worker.Worker"]
