"""Spreads the orders of each country by their id."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("orders-by-country-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
orders.repartition(8, "country", "id").write.parquet(sys.argv[2])
