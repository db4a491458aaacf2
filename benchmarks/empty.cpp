// The floor for one process a job.
int main() { return 0; }
