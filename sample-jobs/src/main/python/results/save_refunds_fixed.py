"""Commits before it closes."""

import sqlite3
import sys

from pyspark.sql import SparkSession

database = sys.argv[2]


def save(refunds):
    db = sqlite3.connect(database, timeout=60)
    for refund in refunds:
        db.execute("insert or replace into ledger (rowid, id) values (?1, ?1)", (refund,))
    db.commit()
    db.close()


spark = SparkSession.builder.appName("save-refunds-fixed").getOrCreate()
amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
amounts.foreachPartition(save)
