import os
import random
import sqlite3

import requests
from kafka import KafkaProducer
from pyspark.sql import SparkSession, functions as F

import labels
import tariffs

spark = SparkSession.builder.getOrCreate()
sc = spark.sparkContext


def modules():
    tariffs.rate = 3
    os.environ["REGION"] = "north"
    sc.parallelize([1]).map(tariffs.price).collect()
    sc.parallelize([1]).map(lambda n: os.environ.get("REGION")).collect()
    sc.parallelize([1]).map(labels.label).collect()
    sc.parallelize([1]).foreach(tariffs.note)
    print(tariffs.seen)


def copies():
    total = sc.accumulator(0)
    names = sc.broadcast({})
    found = []
    dice = random.Random(1)
    sc.parallelize([1]).map(lambda n: n / total.value).collect()
    sc.parallelize([1]).map(lambda n: total.add(n)).collect()
    sc.parallelize([1]).foreach(lambda n: names.value.update({n: n}))
    sc.parallelize([1]).foreach(lambda n: found.append(n))
    print(found)
    sc.parallelize([1]).map(lambda n: dice.random()).collect()
    named = sc.parallelize([1]).map(lambda n: names.value.get(n))
    names.destroy()
    named.collect()


def audit(order):
    with open("audit.log", "a") as log:
        log.write(order)
    return order


def publish(rows):
    producer = KafkaProducer()
    for row in rows:
        producer.send("orders", row)


def share(rows):
    count = sum(1 for _ in rows)
    return [row / count for row in rows]


def look_up(rows):
    db = sqlite3.connect("/data/stock.db")
    found = (db.execute("SELECT ?", (row,)) for row in rows)
    db.close()
    return found


def shout(rows):
    map(lambda row: print(row), rows)


def tasks():
    orders = spark.table("orders")
    orders.select(F.udf(audit)("id")).toPandas()
    orders.select(F.udf(lambda n: requests.Session().get(n).text)("id")).show()
    orders.select(F.udf(lambda n: random.random(), "double")("id")).show()
    orders.select(F.udf(lambda n: 0, "double")("id")).show()
    sc.parallelize([1]).foreachPartition(publish)
    sc.parallelize([1]).foreachPartition(shout)
    sc.parallelize([1]).mapPartitions(share).collect()
    sc.parallelize([1]).mapPartitions(look_up).collect()


def laziness(days):
    orders = spark.table("orders")
    orders.fillna(0)
    orders.localCheckpoint()
    for day in days:
        part = orders.where(F.col("day") == day).cache()
        part.count()
        part.write.parquet(day)
    numbers = sc.parallelize([1])
    for step in (2, 3):
        numbers = numbers.map(lambda n: n + step)
    numbers.collect()


if __name__ == "__main__":
    modules()
    copies()
    tasks()
    laziness(os.listdir())
