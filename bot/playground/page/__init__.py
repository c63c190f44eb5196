"""The playground's page: a team chat on top of the local workspace.

    app = page_app(workspace, outbox, [Suggestion("Calculate", "What is 23 times 19?")], "Demo model")
    async with serving(app, port) as url:
        ...

The server renders every part of the screen as HTML and sends the parts that change over a socket.
The browser patches them in, and posts what people do.
"""
