"""Broadcasts a `defaultdict` with a lambda. A broadcast uses plain pickle, which refuses it."""

import sys
from collections import defaultdict

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("shipping-fees").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
table = defaultdict(lambda: 5, {40: 0})
fees = spark.sparkContext.broadcast(table)  # error: unserializable-data
print(amounts.map(lambda amount: fees.value[amount]).collect())
