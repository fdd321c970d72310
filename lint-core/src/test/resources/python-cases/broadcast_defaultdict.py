# expect: unserializable-data
from collections import defaultdict
def run(sc):
    b = sc.broadcast(defaultdict(lambda: 0))
    return sc.textFile("s3://x").map(lambda l: b.value[l]).sum()
