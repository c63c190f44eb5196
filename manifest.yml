display_information:
  name: Sayso
  description: Does your team's work in threads, and asks before it does anything risky.
features:
  bot_user:
    display_name: Sayso
    always_online: true
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  agent_view:
    agent_description: Answers questions and gets work done. Risky actions wait for approval.
    suggested_prompts:
    - title: See what Sayso can do
      message: help
    - title: Work something out
      message: What is 23 times 19?
oauth_config:
  scopes:
    bot:
    - app_mentions:read
    - assistant:write
    - channels:history
    - channels:read
    - chat:write
    - files:read
    - files:write
    - groups:history
    - groups:read
    - im:history
    - im:read
    - im:write
    - mpim:history
    - mpim:read
    - reactions:read
    - search:read.public
    - usergroups:read
    - users:read
    - users:read.email
settings:
  event_subscriptions:
    bot_events:
    - agent_session_stopped
    - app_home_opened
    - app_mention
    - message.channels
    - message.groups
    - message.im
    - message.mpim
    - reaction_added
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
