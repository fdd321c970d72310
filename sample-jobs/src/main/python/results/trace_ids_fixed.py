"""Draws through the module, which is each worker's own."""

import random
import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("trace-ids-fixed").getOrCreate()
requests = spark.sparkContext.range(int(sys.argv[1]), numSlices=4)
traced = requests.map(lambda request: (random.getrandbits(64), request))
print(len(traced.collectAsMap()), "distinct ids")
