"""Computes the salt from the ticket, so that it lands where it did before."""

import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("spread-tickets-fixed").getOrCreate()
tickets = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
salted = tickets.keyBy(lambda ticket: ticket % 64)
spread = salted.partitionBy(4).values()
spread.saveAsTextFile(sys.argv[2])
