"""Marks the UDF, so that Spark draws once for each row."""

import random
import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

draw = F.udf(lambda: random.random(), "double").asNondeterministic()

spark = SparkSession.builder.appName("draw-sample-fixed").getOrCreate()
orders = spark.read.parquet(sys.argv[1])
sample = orders.withColumn("draw", draw()).where("draw < 0.5")
print(sum(row.draw >= 0.5 for row in sample.collect()), "rows contradict the filter")
