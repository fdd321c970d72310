"""Stores the rows elsewhere before it overwrites their source."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("purge-orders-fixed").getOrCreate()
folder, staging = sys.argv[1], sys.argv[2]
kept = spark.read.parquet(folder).where("amount > 60")
kept.write.parquet(staging)
spark.read.parquet(staging).write.mode("overwrite").parquet(folder)
