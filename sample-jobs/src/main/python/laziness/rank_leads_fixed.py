"""Releases the cache after the actions."""

import sys
from urllib.request import urlopen

from pyspark.sql import SparkSession

service = sys.argv[2]


def score(lead):
    with urlopen(f"http://{service}/score/{lead}") as response:
        return lead, int(response.read())


spark = SparkSession.builder.appName("rank-leads-fixed").getOrCreate()
leads = spark.sparkContext.textFile(sys.argv[1], 2)
scored = leads.map(score).cache()
hot = scored.filter(lambda lead: lead[1] > 20)
cold = scored.filter(lambda lead: lead[1] <= 20)
print(f"{hot.count()} hot, {cold.count()} cold")
scored.unpersist()
