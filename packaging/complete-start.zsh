#compdef laststone

