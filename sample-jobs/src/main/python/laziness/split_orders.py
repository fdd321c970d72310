"""Writes a random key to two tables, and each write draws its own."""

import sys
import uuid

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

new_key = F.udf(lambda: str(uuid.uuid4())).asNondeterministic()

spark = SparkSession.builder.appName("split-orders").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
keyed = orders.withColumn("key", new_key())  # error: nondeterministic-reuse
keyed.select("key", "customer").write.parquet(f"{sys.argv[2]}/heads")
keyed.select("key", "amount").write.parquet(f"{sys.argv[2]}/lines")
