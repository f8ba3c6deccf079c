document.title = "mazegrade";
