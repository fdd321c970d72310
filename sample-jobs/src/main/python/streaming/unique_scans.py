"""Drops duplicates by id alone, so that the watermark never evicts one."""

import sys

from pyspark.sql import SparkSession

source, target, checkpoint = sys.argv[1:]

spark = SparkSession.builder.appName("unique-scans").getOrCreate()
reader = spark.readStream.schema("id long, at timestamp").option("maxFilesPerTrigger", 1)
recent = reader.json(source).withWatermark("at", "10 minutes")
unique = recent.dropDuplicates(["id"])  # warning: unbounded-state
writer = unique.writeStream.format("json").option("checkpointLocation", checkpoint)
query = writer.trigger(availableNow=True).start(target)
query.awaitTermination()
