"""Asks a service for each lead's score, and does so again for each of three actions."""

import sys
from urllib.request import urlopen

from pyspark.sql import SparkSession

service = sys.argv[2]


def score(lead):
    with urlopen(f"http://{service}/score/{lead}") as response:
        return lead, int(response.read())


spark = SparkSession.builder.appName("export-leads").getOrCreate()
leads = spark.sparkContext.textFile(sys.argv[1], 2)
scored = leads.map(score)  # warning: repeated-computation
scored.saveAsTextFile(f"{sys.argv[3]}/all")
scored.filter(lambda lead: lead[1] > 20).saveAsTextFile(f"{sys.argv[3]}/hot")
print(scored.count(), "scored")
