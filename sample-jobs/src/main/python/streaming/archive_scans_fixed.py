"""Gives each batch a folder of its own, which a replay overwrites."""

import sys
from urllib.request import urlopen

from pyspark.sql import SparkSession

source, archive, checkpoint, dashboard = sys.argv[1:]


def store(batch, batch_id):
    batch.write.mode("overwrite").parquet(f"{archive}/batch={batch_id}")
    urlopen(f"http://{dashboard}/refresh").close()


spark = SparkSession.builder.appName("archive-scans-fixed").getOrCreate()
scans = spark.readStream.schema("id long, at timestamp").json(source)
writer = scans.writeStream.foreachBatch(store).option("checkpointLocation", checkpoint)
writer.trigger(availableNow=True).start().awaitTermination()
