"""Appends each batch. If the query fails before Spark commits, the restart appends it again."""

import sys
from urllib.request import urlopen

from pyspark.sql import SparkSession

source, archive, checkpoint, dashboard = sys.argv[1:]


def store(batch, batch_id):
    batch.write.mode("append").parquet(archive)  # warning: non-idempotent-batch
    urlopen(f"http://{dashboard}/refresh").close()


spark = SparkSession.builder.appName("archive-scans").getOrCreate()
scans = spark.readStream.schema("id long, at timestamp").json(source)
writer = scans.writeStream.foreachBatch(store).option("checkpointLocation", checkpoint)
writer.trigger(availableNow=True).start().awaitTermination()
