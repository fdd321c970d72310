# expect: driver-local-resource
def f(l):
    with open("conf/stop.txt") as h: return l in h.read()
def run(sc): return sc.textFile("s3://x").filter(f).count()
