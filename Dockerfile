ARG BASE=python:3.13-slim
FROM $BASE

COPY pyproject.toml requirements.txt README.md /src/
COPY api /src/api
COPY game /src/game
COPY minesweeper_site /src/minesweeper_site
RUN python3 -m venv /opt/minesweeper \
 && /opt/minesweeper/bin/pip install --no-cache-dir --constraint /src/requirements.txt "/src[postgres]" \
 && install -d -o 10001 -g 10001 -m 700 /data

ENV PATH=/opt/minesweeper/bin:$PATH MINESWEEPER_DATA_DIR=/data PORT=8000
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD python -c "import sys, urllib.request as web; web.urlopen(sys.argv[1])" http://127.0.0.1:$PORT/api/health
CMD ["minesweeper", "serve", "--host", "0.0.0.0"]
