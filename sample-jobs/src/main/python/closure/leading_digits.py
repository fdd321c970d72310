"""Collects `re.Match` objects, which cannot leave the worker."""

import re
import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("leading-digits").getOrCreate()
lines = spark.sparkContext.textFile(sys.argv[1], 2)
matches = lines.map(lambda line: re.match("[0-9]", line))
print([match.group() for match in matches.collect()])  # error: unserializable-data
