"""Spreads orders over eight partitions by a key with two values."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("large-orders").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
marked = orders.withColumn("large", F.col("amount") > 60)
marked.repartition(8, marked.large).write.parquet(sys.argv[2])  # warning: low-cardinality-key
