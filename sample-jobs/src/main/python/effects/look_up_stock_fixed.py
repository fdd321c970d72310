"""Opens one connection for each partition."""

import sys
from contextlib import closing
from http.client import HTTPConnection

from pyspark.sql import SparkSession

service = sys.argv[2]


def look_up(items):
    with closing(HTTPConnection(service)) as connection:
        for item in items:
            connection.request("GET", f"/stock/{item}")
            yield int(connection.getresponse().read())


spark = SparkSession.builder.appName("look-up-stock-fixed").getOrCreate()
items = spark.sparkContext.textFile(sys.argv[1], 2)
print(items.mapPartitions(look_up).sum(), "in stock")
