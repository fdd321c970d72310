"""Spreads orders by country, though a shop sells mostly at home."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("orders-by-country").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
orders.repartition(8, "country").write.parquet(sys.argv[2])  # note: skew-prone-column
