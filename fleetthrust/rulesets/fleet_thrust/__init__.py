"""Fleet Thrust's map and war, on LightYear's economy, with real Full Thrust and Dirtside II forces."""
