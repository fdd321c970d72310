"""Spreads tickets by a random salt. If part of the shuffle is redone, they change partition."""

import random
import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("spread-tickets").getOrCreate()
tickets = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
salted = tickets.keyBy(lambda ticket: random.randrange(64))
spread = salted.partitionBy(4).values()  # warning: nondeterministic-key
spread.saveAsTextFile(sys.argv[2])
