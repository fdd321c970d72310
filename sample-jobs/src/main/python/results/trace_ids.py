"""Imports a method of the driver's generator, so that each task draws from a copy of it."""

import sys
from random import getrandbits

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("trace-ids").getOrCreate()
requests = spark.sparkContext.range(int(sys.argv[1]), numSlices=4)
traced = requests.map(lambda request: (getrandbits(64), request))  # warning: copied-random-state
print(len(traced.collectAsMap()), "distinct ids")
