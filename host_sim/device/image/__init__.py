"""What lies on a Pico's flash: the firmware's files, and the file system under them."""
