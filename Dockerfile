FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt '/src[postgres]' \
    && useradd --system gyoji \
    && install -d -o gyoji /data
USER gyoji
WORKDIR /data
VOLUME /data
CMD ["gyoji", "run"]
