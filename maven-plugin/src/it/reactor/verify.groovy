import groovy.json.JsonSlurper

def (log, parent, bound, picked, resumed, inFolder, serial) = new File(basedir, 'build.log').text.split('Scanning for projects').drop(1)
def pricing = new File(basedir, 'pricing/src/main/java/shop/Pricing.java')
assert log.readLines().any { it.startsWith("[ERROR] $pricing:[8,31] ") && it.endsWith('[captured-receiver]') }
assert log.contains('1 file not checked, with no Spark on the classpath.')
assert !log.contains('not marked as thread-safe')

for (whole in [log, serial]) {
  assert whole.contains('Total of all modules: Checked 3 files') && whole.contains(': 2 errors')
  assert whole.count('spark-lint found 2 violations, listed above, in billing, pricing') == 1
}

assert bound.contains('spark-lint found 1 violation') && !bound.contains('Billing.java')
assert bound =~ /Installing .*store/ && !(bound =~ /Installing .*pricing/)

for (alone in [picked, resumed, inFolder]) {
  assert alone.contains('Billing.java:[8,26] ')
}

def runOf = { module -> new JsonSlurper().parse(new File(basedir, "$module/target/spark-lint/spark-lint.sarif")).runs[0] }
def files = { run -> run.results.collect { it.locations[0].physicalLocation.artifactLocation.uri.tokenize('/').last() } }
assert new File(basedir, 'pricing/target/classes/shop/Generated.class').exists()
assert files(runOf('.')) == ['Billing.java', 'Pricing.java']
assert files(runOf('pricing')) == ['Pricing.java']
assert runOf('pricing').automationDetails.id == 'spark-lint/shop:pricing/'
assert !new File(basedir, 'plain/target/spark-lint/spark-lint.sarif').exists()
