"""Takes the text out of each match before it is collected."""

import re
import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.appName("leading-digits-fixed").getOrCreate()
lines = spark.sparkContext.textFile(sys.argv[1], 2)
matches = lines.map(lambda line: re.match("[0-9]", line))
print(matches.map(lambda match: match.group()).collect())
