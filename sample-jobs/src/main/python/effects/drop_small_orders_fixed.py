"""Keeps the filtered DataFrame."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("drop-small-orders-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
orders = orders.where(orders.amount > 60)
print(orders.count(), "orders")
