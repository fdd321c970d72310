# expect: hot-default-key
import json
def run(sc):
    sc.textFile("s3://b/x").map(json.loads).map(lambda r: (r.get("country", "??"), r)).groupByKey().saveAsTextFile("s3://o")
