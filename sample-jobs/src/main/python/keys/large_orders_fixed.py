"""Adds the id to the key."""

import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.appName("large-orders-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
marked = orders.withColumn("large", F.col("amount") > 60)
marked.repartition(8, marked.large, marked.id).write.parquet(sys.argv[2])
