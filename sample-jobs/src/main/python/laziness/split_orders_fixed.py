"""Computes the key from the order, so that both writes agree."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("split-orders-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
keyed = orders.withColumn("key", F.sha2(orders.id.cast("string"), 256))
keyed.select("key", "customer").write.parquet(f"{sys.argv[2]}/heads")
keyed.select("key", "amount").write.parquet(f"{sys.argv[2]}/lines")
