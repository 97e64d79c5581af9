mod crowd;
