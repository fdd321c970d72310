"""Overwrites the folder that it has yet to read."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("purge-orders").getOrCreate()
folder = sys.argv[1]
kept = spark.read.parquet(folder).where("amount > 60")
kept.write.mode("overwrite").parquet(folder)  # error: input-overwritten
