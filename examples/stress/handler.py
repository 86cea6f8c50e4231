def handle(event): return {'greeting': 'hello ' + event['name']}
