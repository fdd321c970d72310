"""Filters as if a DataFrame changed in place."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("drop-small-orders").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
orders.where(orders.amount > 60)  # error: discarded-transformation
print(orders.count(), "orders")
